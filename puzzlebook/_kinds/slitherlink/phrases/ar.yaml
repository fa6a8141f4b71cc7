# Model-translated. No native speaker has checked it.
kind.slitherlink.name: الأسوار
kind.slitherlink.rule: صل النقاط في حلقة واحدة. كل رقم يبيّن كم ضلعًا من خانته تسلكه الحلقة.
how-to.slitherlink: صل النقاط المتجاورة أفقيًا أو رأسيًا في حلقة مغلقة واحدة لا تتفرع ولا تلمس نفسها. يبيّن الرقم كم ضلعًا من أضلاع خانته الأربعة يدخل في الحلقة. والخانة التي بلا رقم تقبل أي عدد. ومن المفيد وضع علامة صغيرة حيث لا يمر خط.
rule.fence-closed.name: اكتمال الحلقة
rule.fence-closed.why: أُغلقت الحلقة، فلا يُستعمل ضلع آخر.
rule.fence-no-branch.name: لا تفرّع
rule.fence-no-branch.why: النقطة ذات الخطين لا تقبل خطًا ثالثًا.
rule.fence-dead-end.name: لا طريق مسدود
rule.fence-dead-end.why: النقطة ذات المدخل الواحد تبقى فارغة.
rule.three-beside-zero.name: 3 بجوار 0
rule.three-beside-zero.why: ليس للرقم 0 خطوط، فيأخذ الرقم 3 المجاور أضلاعه الثلاثة الأخرى.
rule.three-diagonal-zero.name: 3 على قطر 0
rule.three-diagonal-zero.why: لا يمر خط بمحاذاة 0، فيأخذ الرقم 3 على قطره الضلعين عند النقطة المشتركة.
rule.fence-goes-on.name: طريق واحد
rule.fence-goes-on.why: الطرف الحر الذي بقي له طريق واحد يسلكه.
rule.fence-enough.name: اكتملت الخطوط
rule.fence-enough.why: إذا اكتملت خطوط الرقم شُطبت أضلاعه الأخرى.
rule.fence-needed.name: كل الأضلاع الباقية
rule.fence-needed.why: الرقم الذي بقي له ما يكفيه فقط من الأضلاع يأخذها كلها.
rule.threes-beside.name: 3 بجوار 3
rule.threes-beside.why: للرقمين 3 المتجاورين خط بينهما وخط عند كل طرف، كثلاث درجات في سلّم.
rule.corner-three.name: 3 في ركن
rule.corner-three.why: في الركن تأخذ الحلقة الضلعين أو تتركهما. والرقم 3 لا يترك إلا واحدًا، فيأخذهما.
rule.corner-one.name: 1 في ركن
rule.corner-one.why: في الركن تأخذ الحلقة الضلعين أو تتركهما. والرقم 1 لا يأخذ اثنين، فيتركهما.
rule.threes-diagonal.name: 3 على قطر 3
rule.threes-diagonal.why: الرقمان 3 على قطر واحد يأخذ كل منهما ضلعيه الأبعدين، ولو كان بينهما الرقم 2.
rule.fence-early-loop.name: لا إغلاق مبكر
rule.fence-early-loop.why: لا تُغلق الحلقة ما دام خارجها خط آخر أو عدد ينقصه خط.
rule.into-three.name: خط يبلغ 3
rule.into-three.why: الخط الذي يبلغ زاوية الرقم 3 يسير بمحاذاته، والضلعان البعيدان خطان.
rule.into-one.name: خط يبلغ 1
rule.into-one.why: الخط الذي لا بد أن يحاذي الرقم 1 هو خطه الوحيد، فيُشطب الضلعان البعيدان.
rule.fence-way-out.name: الخروج من زاوية
rule.fence-way-out.why: إذا أخذ الرقم واحدًا فقط من ضلعي زاوية خرج منها خط واحد.
rule.corner-two.name: 2 في ركن
rule.corner-two.why: الرقم 2 في الركن يأخذ ضلعيه هناك أو الضلعين الآخرين. وفي الحالين يخرج خط من كل زاوية مجاورة.
rule.into-two.name: خط يبلغ 2
rule.into-two.why: الخط الذي يبلغ زاوية الرقم 2 لا يأخذ هناك إلا ضلعًا، فيكون الآخر في الجهة البعيدة.
rule.inside-outside.name: الداخل والخارج
rule.inside-outside.why: كل خط تعبره يُدخلك الحلقة أو يُخرجك منها. ولا يفصل الداخل عن الخارج إلا خط.
rule.fence-short-what-if.name: تجربة قصيرة
rule.fence-short-what-if.why: جرّب ضلعًا. إن خالف قاعدة خلال ثلاث جولات من الخطوات الإجبارية فالعكس هو الصحيح.
rule.fence-long-what-if.name: تجربة طويلة
rule.fence-long-what-if.why: جرّب ضلعًا، وتتبّع الخطوات الإجبارية إلى آخرها. إن خالفت قاعدة فالعكس هو الصحيح.
because.three-beside-zero: الرقم 3 في {p} لا يستعمل الضلع المشترك مع الرقم 0 في {q}.
because.three-diagonal-zero: يحتاج الرقم 3 في {p} إلى ضلع عند النقطة المشتركة مع الرقم 0 في {q}، والخط هناك لا يدور إلا حول الرقم 3.
because.fence-goes-on: للخط عند {a} طريق واحد فقط.
because.fence-enough: اكتملت خطوط الرقم {x} في {p}.
because.fence-needed: يحتاج الرقم {x} في {p} إلى كل أضلاعه الباقية.
because.threes-beside: الرقمان 3 في {p} و{q} متجاوران، فيكوّنان درجات لا تمتد وسطاها مستقيمة.
because.corner-three: مخرجا إحدى زوايا الرقم 3 في {p} مغلقان، ولا يمكنه ترك الضلعين هناك.
because.corner-one: مخرجا إحدى زوايا الرقم 1 في {p} مغلقان، فالخط هناك يجلب خطًا ثانيًا.
because.threes-diagonal: الرقمان 3 في {p} و{q} على قطر واحد، وليس بينهما غير الرقم 2 إن وُجد. يأخذ كل منهما ضلعيه البعيدين.
because.fence-early-loop: وصل الخط عند {a} بطرفه الآخر يغلق الحلقة وما زالت تلزم خطوط أخرى.
because.into-three: يبلغ خط زاوية الرقم 3 في {p}، فيسير بمحاذاته، ويحتاج الرقم إلى الضلعين البعيدين أيضًا.
because.into-one: يبلغ خط زاوية الرقم 1 في {p} ولا يسير إلا بمحاذاته، فيكتمل الرقم.
because.fence-way-out: يأخذ الرقم {x} في {p} واحدًا فقط من ضلعين متلاقيين، فيخرج خط واحد من النقطة بينهما.
because.corner-two: الرقم 2 في {p} محصور، فيأخذ ضلعي الركن أو الآخرين. وفي الحالين يخرج خط من كل زاوية مجاورة.
because.into-two: يبلغ خط زاوية الرقم 2 في {p}، فيبقى له ضلع هناك وواحد من البعيدين.
because.fence-zero: ليس للرقم 0 في {p} خطوط.
because.fence-inside: الطريق المظلل من الحافة إلى {p} يعبر عددًا فرديًا من الخطوط ({n})، فالخانة داخل الحلقة.
because.fence-outside: الطريق المظلل من الحافة إلى {p} يعبر عددًا زوجيًا من الخطوط ({n})، فالخانة خارج الحلقة.
because.fence-unlike: من {p} إلى {q}، عبر الخانات المظللة ومن خارج اللوحة إن لزم، تعبر عددًا فرديًا من الخطوط ({n}). فإحداهما في الداخل والأخرى في الخارج.
because.fence-alike: من {p} إلى {q}، عبر الخانات المظللة ومن خارج اللوحة إن لزم، تعبر عددًا زوجيًا من الخطوط ({n}). فكلتاهما في جهة واحدة.
because.fence-too-small: عندئذ تنغلق الحلقة عند {a} وقد بقيت خطوط خارجها.
because.fence-branches: عندئذ تلتقي ثلاثة خطوط عند {a}.
because.fence-stuck: عندئذ لا يجد الخط عند {a} طريقًا.
because.fence-broken: عندئذ لا يصح عدد خطوط الرقم {x} في {p}.
