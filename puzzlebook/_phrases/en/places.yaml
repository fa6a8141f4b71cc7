place.side: "the {sides} side of {a}"
place.sides: "the {sides} of {a}"
place.top: top
place.left: left
place.right: right
place.bottom: bottom
place.top-left: "the top left corner of {a}"
place.top-right: "the top right corner of {a}"
place.bottom-left: "the bottom left corner of {a}"
place.bottom-right: "the bottom right corner of {a}"
