# Model-translated. No native speaker has checked it.
kind.slitherlink.brief: حلقة واحدة. كل رقم يعدّ أضلاعها حوله.
walk.slitherlink.last: بالعدّ حول الأرقام والنقاط تنغلق الحلقة.
look.three-beside-zero: الرقم 3 بجوار 0، في {p}.
look.three-diagonal-zero: الرقم 3 في {p} والصفر القريب.
look.fence-goes-on: تتبّع الخط قرب {a}.
look.fence-enough: عُدّ حول الرقم {x} في {p}.
look.fence-needed: ماذا بقي للرقم {x} في {p}؟
look.threes-beside: الرقمان 3 في {p} و{q}.
look.corner-three: الرقم 3 في {p} محصور.
look.corner-one: الرقم 1 في {p} محصور.
look.threes-diagonal: القطر من {p} إلى {q}.
look.fence-early-loop: هل تنغلق مبكرًا قرب {a}؟
look.into-three: خط يبلغ الرقم 3 في {p}.
look.into-one: خط يبلغ الرقم 1 في {p}.
look.fence-way-out: كيف يخرج الخط من {p}؟
look.corner-two: الرقم 2 في {p} محصور.
look.into-two: خط يبلغ الرقم 2 في {p}.
look.fence-zero: ابدأ من الرقم 0 في {p}.
look.fence-inside: هل {p} في الداخل أم الخارج؟
look.fence-outside: هل {p} في الداخل أم الخارج؟
look.fence-unlike: '{p} و{q}: داخل أم خارج؟'
look.fence-alike: '{p} و{q}: داخل أم خارج؟'
look.fence-too-small: تجنّب حلقة صغيرة قرب {a}.
look.fence-branches: تجنّب التفرّع قرب {a}.
look.fence-stuck: تجنّب طريقًا مسدودًا قرب {a}.
look.fence-broken: ما الذي يفسد الرقم {x} في {p}؟
walk.corner-three: إذا لم يصل خط آخر إلى ركنه، يأخذ الرقم 3 ضلعيه هناك.
walk.corner-one: إذا لم يصل خط آخر إلى ركنه، يترك الرقم 1 ضلعيه هناك.
walk.fence-enough: الرقم المكتمل لا يأخذ خطًا آخر.
walk.fence-goes-on: الخط الذي له طريق واحد يسلكه.
walk.fence-zero: ليس للرقم 0 خطوط.
hint.try-sides: 'جرّب أضلاع {a}.'
hint.try-sides-watch: 'جرّب أضلاع {a} وراقب {b}.'
