# Model-translated. No native speaker has checked it.
kind.masyu.brief: 'حلقة واحدة: استقم في الأبيض وانعطف في الأسود.'
look.loop-goes-on: تابع الطرف الحر عند {a}.
look.white-blocked: كيف تعبر الدائرة البيضاء {a}؟
look.black-blocked: أين المتسع للدائرة السوداء {a}؟
look.black-pair: هل تتصل السوداء {a} بجارتها؟
look.white-turn: أين تنعطف بعد البيضاء {a}؟
look.early-loop: هل تنغلق الحلقة مبكرًا عند {a}؟
look.white-row: تحتاج البيضاء {a} منعطفًا بجوارها.
look.loop-parity: عُدّ الأطراف الحرة قرب {a}.
look.loop-too-small: احذر حلقة صغيرة عند {a}.
look.loop-stuck: اترك للخط طريقًا عند {a}.
look.white-broken: ما الذي يفسد البيضاء {a}؟
look.black-broken: اترك للسوداء {a} ساقيها.
walk.not.white-turn: لا منعطف للدائرة البيضاء {a} إلا عند {c}، فيتحدد الخط العريض.
