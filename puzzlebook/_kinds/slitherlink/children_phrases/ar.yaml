children.kind.slitherlink.rule: &children-slitherlink-rule صِل النقاط لتصنع سياجًا واحدًا مغلقًا لا يلمس نفسه. العدد يخبرك كم ضلعًا من خانته عليه سياج.
children.how-to.slitherlink: *children-slitherlink-rule
