web.no_script: Estes desafios precisam de JavaScript.
web.contents: Índice
web.puzzle: Desafio {number}
web.tally: "Resolvidos: {done} de {total}"
web.state.done: resolvido
web.state.begun: começado
web.next: Seguinte
web.finished: Todos os desafios estão resolvidos.
web.lost: Esse desafio não está neste livro. Aqui estão os outros.
web.daily: Desafio do dia
web.soon: Começa em {date}
web.streak: "Dias seguidos: {count}"
web.weekly: Desafio da semana
web.weeks: "Semanas seguidas: {count}"
web.share: Partilhar
web.copy: Copiar
web.copied: Copiado.
web.close: Fechar
web.undo: Desfazer
web.redo: Refazer
web.restart: Reiniciar
web.hint: Dica
web.erase: Apagar
web.again: Jogar de novo
web.time: Tempo
web.solved: Resolvido em {time}
web.hints: "Dicas: {count}"
web.count.up: Arrastar conta para cima.
web.count.down: Arrastar conta para baixo.
web.stop.wall: Há uma parede no caminho.
web.stop.order: Esse número não é o seguinte.
web.stop.crossing: A linha já passou por aí.
web.stop.ended: A linha chegou ao fim.
web.stop.start: Comece numa casa com número.
web.lack.cells: Quase! Ainda há casas vazias.
web.lack.links: Quase! A linha deve passar por todos os losangos.
web.hint.unsure: A sua pode ser uma de várias soluções. Toque de novo em Dica para seguir a do livro.
web.help: Como jogar
web.help.lines: Arraste de qualquer ponto para desenhar. Os trechos unem-se onde se encontram. Volte atrás para desfazer, ou comece sobre uma linha para a apagar.
web.keys: Teclado
web.keys.move: As setas movem. Espaço baixa e levanta o lápis.
web.keys.slant: Home, Page Up, End e Page Down, ou Q, E, Z e C, movem na diagonal.
web.keys.back: Backspace recua um passo.
web.keys.numbers: Os algarismos escrevem, Backspace apaga, + e − escolhem o sentido.
web.keys.commands: Ctrl+Z desfaz, Ctrl+Y refaz, H dá uma dica.
web.board: Tabuleiro de {rows} linhas e {columns} colunas
web.cell.place: linha {row}, coluna {column}
web.cell.given: "dado: {number}"
web.cell.empty: vazia
web.cell.line: no traço que parte de {number}
web.cell.wall: parede para {place}
web.cell.link: losango para {place}
web.cell.drawing: lápis pousado
web.example: Um exemplo resolvido
web.best: Recorde {time}
web.selected: O texto está selecionado para copiar.
web.left_over: 'Começado em {date}, por terminar:'
web.kind: Tipo de desafio
web.level: Nível
web.practice: Treino
web.practice.deal: Sortear um
web.practice.left: 'Por resolver: {count}'
web.hint.again: Prima Dica outra vez para ver a jogada.
web.hint.more: Prima Dica outra vez para ver o motivo.
web.hint.taken: Esse passo já está no tabuleiro.
web.watch: Ver
web.watch.play: Reproduzir
web.watch.pause: Pausa
web.watch.back: Passo anterior
web.watch.on: Passo seguinte
web.watch.step: Passo
web.watch.share: As regras deste nível decidem {percent}% do tabuleiro.
web.watch.stuck: Estas regras não vão mais longe.
web.watch.choice: A partir daqui pode haver mais de uma solução.
web.watch.done: Todo o tabuleiro está decidido.
web.message: 'Mensagem oculta: {letters}'
web.keys.labels: Escreva um rótulo, ou o seu início se for único.
web.keys.letters: Aqui as letras só escrevem. ? dá uma dica.
web.cell.letter: letra {letter}
web.cell.joined: linha para {place}
web.lack.one-loop: Quase! Tem de haver um só circuito e mais nenhuma linha.
web.stop.branch: Uma linha nunca se ramifica nem cruza outra. Arraste sobre ela para a apagar.
web.help.cross: Para marcar onde a linha não passa, toque no lado entre duas casas, ou arraste com Riscar ou com o botão direito.
web.help.sides: Toque entre dois pontos para uma linha, e de novo para uma cruz. Arrastar com Riscar ou com o botão direito também risca.
web.cross: Riscar
web.crossing: Agora, arrastar risca onde a linha não passa.
web.keys.cross: Shift com uma direção risca essa passagem, ou tira a cruz.
web.cell.crossed: cruz na direção de {place}
web.lack.stray: Quase! Sobra um trecho de linha.
web.practice.done: 'Este foi o último: {kind}, {level}.'
web.stop.given: Essa casa é dada e não pode ser mudada.
web.stop.unknown: Neste tabuleiro não há {keys}.
web.hint.look: Olhe para o ponto sombreado.
web.hint.ways: Conte as saídas que restam no ponto sombreado.
web.hint.one-way: Daqui a linha só tem uma saída.
web.hint.two-ways: Uma linha tem de passar aqui, e só restam duas saídas.
web.hint.granted: Uma linha numa cruz cinzenta quebraria uma regra.
web.hint.touches: '{x} tem de tocar em {y}, e só uma casa vazia o faz.'
web.hint.reach: Conte os passos desde {y} por casas vazias. Só resta uma para {x}.
web.hint.which: O que ainda pode chegar à casa sombreada?
web.hint.only: Tem de ser preenchida, e só um número em falta chega lá.
web.hint.forced: Isso obriga aos passos numerados.
web.hint.broken: Com as suas marcas, isso quebra uma regra no ponto vermelho.
web.hint.mistake: O que está marcado a vermelho é um erro.
web.hint.rub: Prima Dica outra vez para tirar tudo o que está errado.
web.hint.mended: Tudo o que resta está certo.
web.hint.followed: O que resta coincide com a solução do livro.
web.hint.extended: É por aqui que se segue.
