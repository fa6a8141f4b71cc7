# Model-translated. No native speaker has checked it.
step.and: '{a} و{b}'
step.or: '{a} أو {b}'
step.suppose-on: لنفترض أن الخط يسلك {links}.
step.suppose-off: لنفترض أن الخط لا يسلك {links}.
step.suppose-placed: لنفترض أن {x} في {a}.
step.forces: 'وهذا يفرض: {steps}.'
step.mark-on: '{links}'
step.mark-off: ليس {links}
step.mark-placed: '{x} في {a}'
step.mark-barred: ليس {x} في {a}
step.so-on: إذن ارسم {links}.
step.so-off: إذن استبعد {links}.
step.so-placed: إذن مكان {x} هو {a}.
step.so-barred: إذن ليس {x} في {a}.
because.full: اكتمل خط الخانة {a}.
because.two-exits: لم يبق للخانة {a} إلا مخرجان.
because.one-exit: ليس للخط من {a} إلا طريق واحد.
because.loop: وصل {a} و{b} يغلق حلقة.
because.dead-end: عندئذ تصبح {a} طريقًا مسدودًا.
because.no-way-on: عندئذ لا يجد الخط طريقًا من {a}.
because.branch: عندئذ يتفرع الخط عند {a}.
because.closed: عندئذ يغلق الخط حلقة عند {a}.
because.colours: لوّن الخانات المظللة كرقعة الشطرنج. المخارج اللازمة للداكنة {n} وللفاتحة {m}. كل خطوة في الداخل تخدم واحدة من كل لون، فتأخذ الداكنة كل طرقها إلى الخارج ({k}) ولا تأخذ الفاتحة شيئًا.
because.colours-even: لوّن الخانات المظللة كرقعة الشطرنج. المخارج اللازمة للداكنة {n}، وللفاتحة مثلها. ليس للداكنة طريق إلى الخارج، فتستنفد كل مخارج الفاتحة.
step.by-rule: '{marks} («{rule}»)'
rules.no-diagonals: لا خطوات قطرية.
