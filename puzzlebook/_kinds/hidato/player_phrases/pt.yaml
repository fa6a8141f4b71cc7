web.stop.placed: Não falta nenhum número ao lado deste.
web.help.numbers: Arraste a partir de um número para escrever os seguintes, ou toque numa casa e escreva. A tecla +1 inverte o sentido da contagem. Volte atrás para desfazer.
web.clash.twice: O que está a vermelho aparece duas vezes no tabuleiro.
web.clash.apart: O que está a vermelho não toca no anterior ou no seguinte.
