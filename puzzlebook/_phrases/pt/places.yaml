place.side: "{a} ({sides})"
place.sides: "{a} ({sides})"
place.top: em cima
place.left: à esquerda
place.right: à direita
place.bottom: em baixo
place.top-left: "{a} (canto superior esquerdo)"
place.top-right: "{a} (canto superior direito)"
place.bottom-left: "{a} (canto inferior esquerdo)"
place.bottom-right: "{a} (canto inferior direito)"
