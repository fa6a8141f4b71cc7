description: Amazon KDP hardcover, 6×9 in, with a case cover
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
  min_pages: 76
  max_pages: [{pages: 550}]
  inks:
    premium: {spine_per_page: 0.002347 in}
  trims: [5.5x8.5 in, 6x9 in, 6.14x9.21 in, 7x10 in, 8.25x11 in]
  case: {wrap: 15 mm, hinge: 10 mm, extra_width: 5 mm, extra_height: 6 mm, barcode_foot: 0.375 in}
  gutter_bleed: false
  gutters: {1: 0.375 in, 151: 0.5 in, 301: 0.625 in, 501: 0.75 in}
  spine_per_page: {white: 0.002252 in, cream: 0.0025 in}
  spine_extra: 4.8 mm
  spine_text_from: 80
  spine_clearance: 0.0625 in
  declare_translation: true
delivery:
  - At kdp.amazon.com, create a hardcover, and choose the options that are listed here.
  - Upload the inside pages as the manuscript, and the cover as a print-ready PDF.
  - Order a proof before you publish. The files are checked against the published rules only.
