web.checkerboard: العدّ
web.checkerboard.title: عدّ رقعة الشطرنج
web.checkerboard.rule: يمر الخط بخانات داكنة وفاتحة بالتناوب. إن كان طرفاه داكنين زادت الداكنة واحدة، وإن كانا فاتحين زادت الفاتحة واحدة.
web.checkerboard.cells: 'الخانات الداكنة: {dark}، والفاتحة: {light}.'
web.checkerboard.pairs: 'الأزواج الداكنة: {dark}، والفاتحة: {light}، والمختلطة: {mixed}.'
web.checkerboard.sum: 'لا تملأ الخطوط اللوحة إلا لأن الفرقين متساويان: {sum}.'
web.stop.pair: هذا العدد من زوج آخر.
