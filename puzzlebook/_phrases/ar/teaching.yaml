# Model-translated. No native speaker has checked it.
hint.place: تأمّل الخانة {a} جيدًا.
hint.number: أين يمكن وضع {x}؟
hint.try: جرّب كل طريق عند {a}.
hint.try-first: جرّب {a}.
hint.try-watch: جرّب الطرق عند {a} وراقب {b}.
hint.which-way: إلى أين من {a}؟ راقب {b}.
hint.try-number: جرّب كل موضع ممكن لوضع {x}.
hint.try-number-watch: جرّب وضع {x} وراقب {a}.
hint.goes-in: مكان {x} هو {a}.
hint.holds: اكتب في {a} القيمة {x}.
hint.not-in: مكان {x} ليس {a}.
hint.join: ارسم خطًا من {a} إلى {b}.
hint.instead: من {a} اتجه إلى {b} لا إلى {c}.
hint.turn: انعطف عند {b} من {a} إلى {c}.
hint.straight: امضِ مستقيمًا من {a} إلى {c}.
hint.draw: ارسم {links}.
hint.cross: استبعد {links}.
hints.first: أين تنظر
hints.hardest: خطوة واحدة
hints.look-intro: حين تنفد الخطوات الواضحة. وإن لم يكفِ ذلك فالخطوة في «{title}».
hints.step-intro: خطوة مؤكدة لكل لغز. نفّذها ثم تابع منها.
hints.cells: الخانة C4 في العمود C والصف 4.
lessons.small: وهذا لغز صغير محلول.
lessons.harder: حين لا يكفي ذلك
hints.key: العلامات المتقطعة تجربة تبدأ عند علامة الاستفهام وتتعثر عند علامة التعجب.
look.two-exits: عُدّ مخارج {a}.
look.one-exit: إلى أين تتابع من {a}؟
look.loop: هل تنغلق حلقة عند {a}؟
look.dead-end: اترك مخرجًا للخانة {a}.
look.no-way-on: لا تحاصر الخط عند {a}.
look.branch: احذر تفرّع الخط عند {a}.
look.closed: احذر انغلاق حلقة عند {a}.
walk.corner: للزاوية مخرجان فقط، فيمر الخط بكليهما.
walk.two-exits: لم يبق للخانة المظللة إلا مخرجان، فيمر الخط بكليهما.
walk.one-exit: ليس أمام الخانة المظللة إلا طريق واحد.
walk.not.loop: وصل {a} مع {b} يغلق حلقة، فيسلك الخط الطريق الآخر.
walk.likewise: وكذلك {x}.
walk.last: ويُستنتج الباقي بالطريقة نفسها.
