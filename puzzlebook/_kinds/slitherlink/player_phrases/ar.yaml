# Model-translated. No native speaker has checked it.
web.clash.many-sides: للرقم المعلَّم خطوط أكثر مما يلزم.
web.clash.few-sides: لم يبق للرقم المعلَّم ما يكفي من الأضلاع.
