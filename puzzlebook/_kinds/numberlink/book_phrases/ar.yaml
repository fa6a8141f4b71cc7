# Model-translated. No native speaker has checked it.
kind.numberlink.brief: صِل الأعداد المتساوية واستخدم كل خانة.
rules.brief-no-fill: صِل الأعداد المتساوية.
look.ends-meet: لمن الخط المجاور للخانة {a}؟
look.no-u-turn: تجنّب الرجوع عند {a}.
look.corner-diagonal: إلى أين ينعطف الخط عند {a}؟
look.blocked-diagonal: اتبع الأقطار من {a}.
look.pairs-meet: افصل {x} عن {y} عند {a}.
look.alongside: لا تجعل الخط يحاذي نفسه عند {a}.
