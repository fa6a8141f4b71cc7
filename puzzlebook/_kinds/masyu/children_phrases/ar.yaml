children.kind.masyu.rule: &children-masyu-rule ارسم حلقة واحدة تمر بكل الدوائر. عند البيضاء سر مستقيمًا، وانعطف في الخانة التي قبلها أو بعدها. عند السوداء انعطف، وسر مستقيمًا في الخانتين قبلها وبعدها.
children.how-to.masyu: *children-masyu-rule
