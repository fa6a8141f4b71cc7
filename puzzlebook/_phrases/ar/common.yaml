# Model-translated. No native speaker has checked it.
level.easy: سهل
level.medium: متوسط
level.hard: صعب
level.expert: خبير
level.search: فوق الخبير
rule.free-choice.name: اختيار حر
rule.free-choice.why: من هنا أكثر من حل، وهذه الخطوة تؤدي إلى أحدها.
