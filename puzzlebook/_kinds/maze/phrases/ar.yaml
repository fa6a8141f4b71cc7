# Model-translated. No native speaker has checked it.
kind.maze.name: متاهة
kind.maze.rule: جد الطريق من البداية إلى النهاية دون أن تعبر جدارًا.
kind.maze.brief: جد طريق الخروج.
how-to.maze: ادخل من حيث يشير السهم إلى الداخل، وارسم خطًا حتى المخرج. لا تعبر أي جدار. إذا وصلت إلى طريق مسدود، فارجع إلى آخر مفترق وجرّب منعطفًا آخر.
rule.maze-passage.name: اتبع الممر
rule.maze-passage.why: حيث لا يوجد إلا طريق واحد، اسلكه.
rule.maze-dead-end.name: طريق مسدود
rule.maze-dead-end.why: انظر أمامك عند المفترق. المنعطف الذي ينتهي بجدار ليس هو الطريق.
rule.maze-wrong-turn.name: منعطف خاطئ
rule.maze-wrong-turn.why: تتبّع المنعطف بعينيك قبل أن ترسم. إذا انتهت كل فروعه، فاختر غيره.
rule.maze-long-turn.name: منعطف خاطئ طويل
rule.maze-long-turn.why: قد يكون المنعطف المتجه إلى المخرج خاطئًا. ضع علامة على المفترق لتجده ثانية.
rule.maze-false-way.name: طريق مضلِّل
rule.maze-false-way.why: بعض المنعطفات الخاطئة تمتد في جزء كامل من المتاهة. ابدأ من النهاية أيضًا حتى يلتقي الخطان.
because.maze-passage: من {a} لا يوجد إلا طريق واحد حتى {b}.
because.maze-fork: عند {a} لا ينفذ إلا المنعطف نحو {b}. وكل ما عداه مسدود.
look.maze-fork: أي منعطف ينفذ عند {a}؟
look.maze-passage: اتبع الممر من {a}.
walk.maze-passage: اتبع الممر ما دام لا يوجد خيار.
walk.maze-dead-end: المنعطف المظلَّل مسدود، فاسلك الآخر.
walk.maze.last: تابع حتى المخرج.
look.maze-hint: هل تصل إلى {c}؟
move.maze-hint: عند {a} تابع إلى {b}.
walk.maze-again: انظر أمامك عند كل مفترق، واترك الطريق المسدود.
