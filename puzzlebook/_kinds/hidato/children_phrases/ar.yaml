children.kind.hidato.rule: &children-hidato-rule عُدّ من 1 واكتب الأعداد الناقصة. العدد التالي دائمًا في خانة ملاصقة، ولو عند الزاوية.
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule عُدّ من 1 واكتب الأعداد الناقصة. العدد التالي دائمًا في الخانة المجاورة.
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
