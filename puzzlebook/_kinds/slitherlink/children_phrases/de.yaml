children.kind.slitherlink.rule: &children-slitherlink-rule Verbinde Punkte zu einem Zaun, der ganz herumgeht und sich nie berührt. Eine Zahl sagt dir, wie viele Seiten ihres Kästchens einen Zaun haben.
children.how-to.slitherlink: *children-slitherlink-rule
