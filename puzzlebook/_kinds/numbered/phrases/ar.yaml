# Model-translated. No native speaker has checked it.
kind.hidato.name: سلسلة الأعداد
kind.numbrix.name: مسار الأعداد
kind.hidato.rule: اكتب الأعداد من 1 إلى {last} بحيث يلامس كل عدد ما يليه بضلع أو بزاوية.
kind.numbrix.rule: اكتب الأعداد من 1 إلى {last} بحيث يشترك كل عدد مع ما يليه في ضلع، لا في زاوية فقط.
how-to.hidato: اكتب عددًا في كل خانة فارغة لتكوّن الأعداد سلسلة متصلة من 1 إلى أكبرها. كل عدد يلامس ما يليه بضلع أو بزاوية.
how-to.numbrix: اكتب عددًا في كل خانة فارغة لتكوّن الأعداد سلسلة متصلة من 1 إلى أكبرها. كل عدد يشترك مع ما يليه في ضلع.
rules.hidato: أكمل الأعداد الناقصة بحيث يلامس كل عدد ما يليه بضلع أو بزاوية.
rules.numbrix: أكمل الأعداد الناقصة بحيث يشترك كل عدد مع ما يليه في ضلع، لا في زاوية فقط.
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
