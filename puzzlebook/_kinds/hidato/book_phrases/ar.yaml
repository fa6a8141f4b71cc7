# Model-translated. No native speaker has checked it.
kind.hidato.brief: عُدّ من خانة إلى جارتها، وقطريًا أيضًا.
kind.numbrix.brief: عُدّ من خانة إلى جارتها عبر الأضلاع فقط.
look.linked: اتبع الوصلة من {x}.
look.between: ما الذي يجاور {y} و{z} معًا؟
look.last-neighbour: ما الذي بقي فارغًا بجوار {x}؟
look.taut: عُدّ الخطوات من {y} إلى {z}.
look.beside: غادر {y} دون أن تبتعد عن {z}.
look.cornered: كيف تدخل {a} وتخرج منها؟
look.way: ابحث عن طريق من {y} إلى {z}.
look.only-number: ما الذي يمكنه بلوغ {a}؟
look.corridor: بأي الخانات تتصل {a}؟
look.pair: أين يمكن وضع {x} و{y}؟
look.last-cell: اترك مدخلًا ومخرجًا عند وضع {x}.
look.last-number: ما الذي يملأ {a} ثم يتابع؟
look.no-way: 'جرّب {number}: هل يصل {x} إلى {y}؟'
look.no-cell: ضع {number} واترك مكانًا لوضع {x}.
walk.between: الخانة {a} وحدها تجاور {y} و{z}، ففيها {x}.
walk.last-neighbour: لم يبق بجوار {x} إلا {a}، ففيها {number}.
walk.taut: لا خطوة زائدة من {y} إلى {z}، فمكان {x} هو {a}.
