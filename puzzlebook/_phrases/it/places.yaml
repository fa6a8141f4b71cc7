place.side: "{a} ({sides})"
place.sides: "{a} ({sides})"
place.top: in alto
place.left: a sinistra
place.right: a destra
place.bottom: in basso
place.top-left: "{a} (angolo in alto a sinistra)"
place.top-right: "{a} (angolo in alto a destra)"
place.bottom-left: "{a} (angolo in basso a sinistra)"
place.bottom-right: "{a} (angolo in basso a destra)"
