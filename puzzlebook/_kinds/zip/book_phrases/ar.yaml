# Model-translated. No native speaker has checked it.
kind.zip.brief: خط واحد يمر بكل خانة، والأعداد بالترتيب.
kind.gated.brief: خط واحد يمر بكل خانة، والبوابات بالترتيب.
look.order: عند {a}، هل يصل {x} إلى {y}؟
look.too-soon: هل ينتهي الخط مبكرًا عند {a}؟
look.out-of-order: افصل {x} عن {y} قرب {a}.
look.finished: لا تُنهِ الخط مبكرًا عند {a}.
look.last-door: عُدّ الأطراف الحرة قرب {a}.
look.no-split: ما الذي قد ينعزل عند {a}؟
look.walled-off: كيف تصل من {a} إلى {y}؟
look.walled-off-both: كيف تصل من {a} إلى {y} أو {z}؟
look.colour-count: عُدّ الداكن والفاتح قرب {a}.
walk.not.order: وصل {a} مع {b} ينقلنا من {x} إلى {y} مباشرة، فيسلك الخط الطريق الآخر.
walk.not.too-soon: وصل {a} مع {b} ينهي الخط وتبقى خانات، فيسلك الطريق الآخر.
