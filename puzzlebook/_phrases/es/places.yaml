place.side: "{a} ({sides})"
place.sides: "{a} ({sides})"
place.top: arriba
place.left: izquierda
place.right: derecha
place.bottom: abajo
place.top-left: "{a} (esquina superior izquierda)"
place.top-right: "{a} (esquina superior derecha)"
place.bottom-left: "{a} (esquina inferior izquierda)"
place.bottom-right: "{a} (esquina inferior derecha)"
