# The other tablets change only what differs from this one.
description: reMarkable 2
style: screen
trim: 1404x1872 at 226 ppi
toolbar: left        # left | right | top | bottom | none
toolbar_size: 14 mm
margin: 9 mm
text_size: 11 pt
min_margin: 3 mm
min_line: 0.75 pt    # thinner lines and lighter greys vanish on e-ink
min_text: 8 pt
min_grey: 0.15
delivery:
  - Open the reMarkable app on your computer or phone, or my.remarkable.com in a browser.
  - Import the PDF. It reaches the tablet at the next sync.
  - Open it there, and write on it with the pen.
