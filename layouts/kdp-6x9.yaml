description: Amazon KDP paperback, 6×9 in, with a wrap cover
style: paperback
trim: 6x9 in
paper: white         # white | cream
margin: 0.55 in
text_size: 10.5 pt
min_margin: 0.25 in
min_line: 0.75 pt
min_text: 7 pt
min_grey: 0.1
printer:
  name: KDP
  min_pages: 24
  max_pages:
    - {paper: white, pages: 828}
    - {paper: cream, pages: 776}
    - {paper: white, pages: 590, trim: 8.5x11 in}
    - {paper: cream, pages: 550, trim: 8.5x11 in}
    - {paper: white, pages: 590, trim: 8.5x8.5 in}
    - {paper: cream, pages: 550, trim: 8.5x8.5 in}
    - {paper: white, pages: 800, trim: 8.25x8.25 in}
    - {paper: cream, pages: 750, trim: 8.25x8.25 in}
    - {paper: white, pages: 800, trim: 8.25x6 in}
    - {paper: cream, pages: 750, trim: 8.25x6 in}
    - {paper: white, pages: 780, trim: a4}
    - {paper: cream, pages: 730, trim: a4}
  inks:
    standard:
      min_pages: 72
      max_pages: [{pages: 600}]
      except_trims: [a4]
    premium:
      spine_per_page: 0.002347 in
      max_pages:
        - {pages: 828}
        - {pages: 800, width: 8.25 in}
        - {pages: 590, width: 8.5 in}
        - {pages: 590, trim: a4}
  smallest_trim: 4x6 in
  largest_trim: 8.5x11.69 in
  gutter_bleed: false
  gutters: {1: 0.375 in, 151: 0.5 in, 301: 0.625 in, 501: 0.75 in, 701: 0.875 in}
  spine_per_page: {white: 0.002252 in, cream: 0.0025 in}
  spine_text_from: 80
  spine_clearance: 0.0625 in
  declare_translation: true
delivery:
  - At kdp.amazon.com, create a paperback, and choose the options that are listed here.
  - Upload the inside pages as the manuscript, and the cover as a print-ready PDF.
  - Order a proof before you publish. The files are checked against the published rules only.
