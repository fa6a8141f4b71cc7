children.kind.slitherlink.rule: &children-slitherlink-rule Relie des points pour faire une seule barrière fermée, qui ne se touche jamais. Un nombre te dit combien de côtés de sa case ont une barrière.
children.how-to.slitherlink: *children-slitherlink-rule
