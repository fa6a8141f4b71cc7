place.side: "{a} ({sides})"
place.sides: "{a} ({sides})"
place.top: oben
place.left: links
place.right: rechts
place.bottom: unten
place.top-left: "{a} (Ecke oben links)"
place.top-right: "{a} (Ecke oben rechts)"
place.bottom-left: "{a} (Ecke unten links)"
place.bottom-right: "{a} (Ecke unten rechts)"
