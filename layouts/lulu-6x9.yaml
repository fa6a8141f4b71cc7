description: Lulu paperback, 6×9 in, with bleed and a wrap cover
style: paperback
trim: 6x9 in
paper: white         # white | cream
bleed: 0.125 in
margin: 0.55 in
text_size: 10.5 pt
min_margin: 0.5 in
min_line: 0.75 pt
min_text: 7 pt
min_grey: 0.2
printer:
  name: Lulu
  min_pages: 32
  max_pages:
    - {paper: white, pages: 800}
    - {paper: cream, pages: 800}
  barcode_width: 3.622 in
  barcode_height: 1.26 in
  barcode_clearance: 0.5 in
  gutters: {1: 0.5 in, 61: 0.625 in, 151: 1 in, 401: 1.125 in, 601: 1.25 in}
  spine_per_page: {white: 0.00225225 in, cream: 0.00225225 in}    # 444 pages an inch
  spine_extra: 0.06 in
  spine_text_from: 81
  spine_clearance: 0.125 in
delivery:
  - At lulu.com, start a print book, and choose the options that are listed here.
  - Upload the inside pages, and then the cover as a one-piece PDF.
  - Order a proof before you publish. The files are checked against the published rules only.
