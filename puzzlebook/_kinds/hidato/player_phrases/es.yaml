web.stop.placed: No falta ningún número junto a este.
web.help.numbers: Arrastra desde un número para escribir los siguientes, o toca una casilla y escribe. La tecla +1 cambia el sentido de la cuenta. Retrocede para deshacer.
web.clash.twice: Lo marcado en rojo está dos veces en el tablero.
web.clash.apart: Lo marcado en rojo no toca al anterior o al siguiente.
