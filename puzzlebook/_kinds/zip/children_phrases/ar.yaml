rules.first-picture: ابدأ من صورة {start}.
rules.pictured-line: ارسم خطًا واحدًا يمر بكل الخانات حتى الصورة الأخرى. اتبع الأعداد بالترتيب.
children.kind.gated.rule: &children-gated-rule ارسم خطًا من {start} إلى {end}. مرّ بكل خانة مرة واحدة. اتبع الأعداد بالترتيب.
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule ارسم خطًا من 1 إلى أكبر عدد. مرّ بكل خانة مرة واحدة. اتبع الأعداد بالترتيب.
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
