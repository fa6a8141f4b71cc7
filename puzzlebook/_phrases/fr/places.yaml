place.side: "{a} ({sides})"
place.sides: "{a} ({sides})"
place.top: en haut
place.left: à gauche
place.right: à droite
place.bottom: en bas
place.top-left: "{a} (coin en haut à gauche)"
place.top-right: "{a} (coin en haut à droite)"
place.bottom-left: "{a} (coin en bas à gauche)"
place.bottom-right: "{a} (coin en bas à droite)"
