# Model-translated. No native speaker has checked it.
web.no_script: تحتاج هذه الألغاز إلى JavaScript.
web.contents: المحتويات
web.puzzle: اللغز {number}
web.tally: حُلّ {done} من {total}
web.state.done: محلول
web.state.begun: غير مكتمل
web.next: التالي غير المحلول
web.finished: حللت كل الألغاز.
web.lost: هذا اللغز ليس في الكتاب. إليك كل ألغازه.
web.daily: لغز اليوم
web.soon: يبدأ في {date}
web.streak: 'أيام متتالية: {count}'
web.weekly: لغز الأسبوع
web.weeks: "أسابيع متتالية: {count}"
web.share: مشاركة
web.copy: نسخ
web.copied: تم النسخ.
web.close: إغلاق
web.undo: تراجع
web.redo: إعادة
web.restart: من البداية
web.hint: تلميح
web.erase: مسح
web.again: العب من جديد
web.time: الوقت
web.solved: حُلّ في {time}
web.hints: 'التلميحات: {count}'
web.count.up: السحب يعدّ تصاعديًا.
web.count.down: السحب يعدّ تنازليًا.
web.stop.wall: في الطريق جدار.
web.stop.order: ليس هذا هو العدد التالي.
web.stop.crossing: مر الخط من هناك من قبل.
web.stop.ended: بلغ الخط نهايته.
web.stop.start: ابدأ من خانة فيها عدد.
web.lack.cells: اقتربت! ما زالت بعض الخانات فارغة.
web.lack.links: اقتربت! يجب أن يمر الخط بكل معيّن.
web.hint.unsure: قد يكون حلك واحدًا من عدة حلول. اضغط «تلميح» مرة أخرى لتتبع حل الكتاب.
web.help: طريقة اللعب
web.help.lines: اسحب من أي مكان للرسم. تتصل القطع حيث تلتقي. اسحب إلى الخلف للتراجع، أو ابدأ على طول خط لمحوه.
web.keys: لوحة المفاتيح
web.keys.move: الأسهم للتحرك. مفتاح المسافة ينزل القلم ويرفعه.
web.keys.slant: 'للتحرك قطريًا: Home وPage Up وEnd وPage Down، أو Q وE وZ وC.'
web.keys.back: المفتاح Backspace يرجع خطوة.
web.keys.numbers: الأرقام للكتابة، وBackspace للمسح، و+ و− لاختيار اتجاه العد.
web.keys.commands: للتراجع Ctrl+Z، وللإعادة Ctrl+Y، وللتلميح H.
web.board: لوحة عدد صفوفها {rows} وعدد أعمدتها {columns}
web.cell.place: الصف {row}، العمود {column}
web.cell.given: معطى {number}
web.cell.empty: فارغة
web.cell.line: على الخط القادم من {number}
web.cell.wall: جدار نحو {place}
web.cell.link: معيّن نحو {place}
web.cell.drawing: القلم نازل
web.example: مثال محلول
web.best: الأفضل {time}
web.selected: النص محدد وجاهز للنسخ.
web.left_over: 'بدأته في {date} ولم يكتمل:'
web.kind: نوع اللغز
web.level: المستوى
web.practice: تدريب
web.practice.deal: اسحب لغزًا
web.practice.left: 'غير المحلولة: {count}'
web.hint.again: اضغط «تلميح» مرة أخرى لتنفيذ الخطوة.
web.hint.more: اضغط «تلميح» مرة أخرى لمعرفة السبب.
web.hint.taken: سُجّلت هذه الخطوة على اللوحة.
web.watch: شاهد
web.watch.play: تشغيل
web.watch.pause: إيقاف مؤقت
web.watch.back: الخطوة السابقة
web.watch.on: الخطوة التالية
web.watch.step: الخطوة
web.watch.share: تحسم قواعد هذا المستوى {percent}% من اللوحة.
web.watch.stuck: لا تصل هذه القواعد إلى أبعد من ذلك.
web.watch.choice: من هنا قد يكون هناك أكثر من حل.
web.watch.done: حُسمت اللوحة كلها.
web.message: 'الرسالة المخفية: {letters}'
web.keys.labels: اكتب التسمية، أو بدايتها إن كانت تميّزها.
web.keys.letters: الحروف هنا للكتابة فقط. المفتاح ? يعطي تلميحًا.
web.cell.letter: الحرف {letter}
web.cell.joined: خط نحو {place}
web.lack.one-loop: اقتربت! يجب أن تكون هناك حلقة واحدة دون أي خط آخر.
web.stop.branch: الخط لا يتفرع ولا يقطع خطًا آخر. اسحب على طوله لمحوه.
web.help.cross: لتعليم موضع لا يمر به خط، انقر الضلع بين خانتين، أو اسحب مع «شطب» أو بزر الفأرة الأيمن.
web.help.sides: انقر بين نقطتين لرسم خط، ومرة أخرى لشطبه. السحب مع «شطب» أو بزر الفأرة الأيمن يشطب أيضًا.
web.cross: شطب
web.crossing: السحب الآن يشطب المواضع التي لا يمر بها خط.
web.keys.cross: Shift مع اتجاه يشطب ذلك الاتجاه أو يزيل الشطب.
web.cell.crossed: شطب باتجاه {place}
web.lack.stray: اقتربت! بقيت قطعة خط زائدة.
web.practice.done: 'كان هذا الأخير: {kind}، {level}.'
web.stop.given: هذه الخانة معطاة ولا يمكن تغييرها.
web.stop.unknown: لا يوجد {keys} في هذه اللوحة.
web.hint.look: انظر إلى الموضع المظلل.
web.hint.ways: عُدّ الطرق الباقية عند الموضع المظلل.
web.hint.one-way: ليس للخط من هنا إلا طريق واحد.
web.hint.two-ways: لا بد أن يمر خط هنا، ولم يبق إلا طريقان.
web.hint.granted: أي خط عند شطب رمادي يخالف قاعدة.
web.hint.touches: يجب أن يجاور {x} موضع {y}، ولا تحقق ذلك إلا خانة فارغة واحدة.
web.hint.reach: عُدّ الخطوات من {y} عبر الخانات الفارغة، فلا تبقى لـ {x} إلا خانة واحدة.
web.hint.which: ما الذي ما زال يمكنه بلوغ الخانة المظللة؟
web.hint.only: لا بد من ملئها، ولا يبلغها إلا عدد ناقص واحد.
web.hint.forced: هذا يفرض الخطوات المرقمة.
web.hint.broken: مع علاماتك، يخالف ذلك قاعدة عند الموضع الأحمر.
web.hint.mistake: المعلَّم بالأحمر خطأ.
web.hint.rub: اضغط «تلميح» مرة أخرى لإزالة كل ما هو خطأ.
web.hint.mended: كل ما بقي صحيح.
web.hint.followed: ما بقي يوافق حل الكتاب.
web.hint.extended: هكذا يستمر الطريق.
