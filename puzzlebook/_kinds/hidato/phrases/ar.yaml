# Model-translated. No native speaker has checked it.
kind.hidato.name: سلسلة الأعداد
kind.numbrix.name: مسار الأعداد
kind.hidato.rule: املأ كل الخانات بالأعداد من 1 إلى {last}. كل عدد يلامس ما يليه بضلع أو بزاوية.
kind.numbrix.rule: املأ كل الخانات بالأعداد من 1 إلى {last}. كل عدد يشترك مع ما يليه في ضلع.
how-to.hidato: اكتب عددًا في كل خانة فارغة لتكوّن الأعداد سلسلة متصلة من 1 إلى أكبرها. كل عدد يلامس ما يليه بضلع أو بزاوية.
how-to.numbrix: اكتب عددًا في كل خانة فارغة لتكوّن الأعداد سلسلة متصلة من 1 إلى أكبرها. كل عدد يشترك مع ما يليه في ضلع.
rules.hidato: أكمل الأعداد الناقصة بحيث يلامس كل عدد ما يليه بضلع أو بزاوية.
rules.numbrix: أكمل الأعداد الناقصة بحيث يشترك كل عدد مع ما يليه في ضلع.
rule.given-link.name: رابط معطى
rule.given-link.why: الرابط المعلَّم يصل عددين متتاليين، فمكان {number} عند طرفه الآخر.
rule.gap-of-one.name: فجوة واحدة
rule.gap-of-one.why: خانة فارغة واحدة فقط تلامس ما قبل {number} وما بعده معًا.
rule.last-free-cell.name: آخر خانة فارغة
rule.last-free-cell.why: لم تبق بجوار العدد المظلل إلا خانة فارغة واحدة، فهي مكان {number}.
rule.taut-run.name: أقصر طريق
rule.taut-run.why: العددان المظللان متباعدان فلا مجال لخطوة زائدة، وتبقى خانة واحدة للعدد {number}.
rule.one-cell.name: خانة واحدة للعدد
rule.one-cell.why: عُدّ الخطوات من الأعداد المظللة. خانة فارغة واحدة فقط قريبة بما يكفي للعدد {number}.
rule.cornered-cell.name: خانة محاصرة
rule.cornered-cell.why: لهذه الخانة منفذان فقط، فيمر المسار بكليهما، وهنا مكان {number}.
rule.detour.name: التفاف
rule.detour.why: يلتف المسار حول الخانات المملوءة، فلا تبقى على البعد المناسب للعدد {number} إلا خانة واحدة.
rule.one-number.name: عدد واحد للخانة
rule.one-number.why: لا بد من ملء الخانة المظللة، ولا يبلغها من الأعداد الناقصة إلا {number}.
rule.both-sides.name: دخول وخروج
rule.both-sides.why: لا يخرج المسار من خانة من حيث دخلها. جرّب ذلك في الخانات المظللة تجد أن مكان {number} هنا.
rule.corridor.name: ممر
rule.corridor.why: الخانة التي لها جارتان متاحتان فقط تتصل بكلتيهما. تتبّع ذلك في الخانات المظللة تجد أن مكان {number} هنا.
rule.number-pair.name: عددان وخانتان
rule.number-pair.why: عددان ناقصان يحتاجان إلى الخانتين نفسيهما من المظللة. لا يدخلهما عدد آخر، فمكان {number} هنا.
rule.number-what-if.name: ماذا لو؟
rule.number-what-if.why: للعدد {number} خانتان ممكنتان. جرّب ذات الخط المتقطع تتعثر في الخانات المظللة.
rule.number-long-what-if.name: افتراض أطول
rule.number-long-what-if.why: جرّب {number} عند الخط المتقطع وتابع في الخانات المظللة. ستتعثر، فمكانه الخانة الباقية.
because.linked: الخانة {a} مربوطة مع {x}.
because.between: الخانة {a} وحدها تلامس {y} و{z} معًا.
because.last-neighbour: الخانة {a} آخر خانة فارغة بجوار {x}.
because.taut: عدد الخطوات من {y} إلى {z} هو {n}، ولا مجال لخطوة زائدة.
because.beside: يجب أن يلامس {x} العدد {y}، وألا تزيد خطواته إلى {z} على {n}.
because.reach: يجب ألا تزيد الخطوات من {x} إلى {y} على {n}، وإلى {z} على {m}.
because.reach-one: خانة فارغة واحدة فقط قريبة بما يكفي من {y}.
because.cornered: ليس للخانة {a} منفذ إلا {b}، وفي أحدهما {x}.
because.way: كل طريق طوله {n} من {y} إلى {z} عبر الخانات الفارغة يضع {x} في الخانة نفسها.
because.way-one: كل طريق من {y} عبر الخانات الفارغة يضع {x} في الخانة نفسها.
because.only-cell: لا تصلح للعدد {x} إلا خانة واحدة.
because.only-number: لا بد من ملء {a}، ولا يبلغها إلا {x}.
because.options: لا تصلح للعدد {x} إلا الخانات {a}.
because.both-sides: لو كان {x} في {a} لاحتاج كل من {y} و{z} إلى {b}.
because.no-return: لا يذهب المسار من {b} إلى {a} ثم يعود مباشرة.
because.corridor: لا تتصل {a} إلا مع {b}.
because.pair: يتقاسم {x} و{y} الخانتين {a}، فلا يدخلهما غيرهما.
because.last-cell: فتبقى خانة واحدة للعدد {x}.
because.last-number: والآن لا يبلغ {a} إلا {x}.
because.no-cell: عندئذ لا تبقى خانة للعدد {x} بين {y} و{z}.
because.no-way: عندئذ لا يصل {x} إلى {y} بطريق طوله {n}.
because.run-stuck: عندئذ لا يكتمل المسار الذي يمر بالعدد {x} في {a}.
because.no-number: عندئذ لا يبلغ {a} أي عدد.
labels.hidato: املأ كل خانة فارغة بحيث تلامس كل واحدة ما يليها بضلع أو بزاوية.
labels.numbrix: املأ كل خانة فارغة بحيث تشترك كل واحدة مع ما يليها في ضلع.
labels.count: 'عُدّ بزيادة {step} كل مرة: {labels}'
labels.count-back: 'عُدّ بإنقاص {step} كل مرة: {labels}'
labels.alphabet: 'اتبع ترتيب الحروف: {labels}'
labels.list: 'اتبع هذا الترتيب: {labels}.'
labels.letters: ابتثجحخدذرزسشصضطظعغفقكلمنهوي
