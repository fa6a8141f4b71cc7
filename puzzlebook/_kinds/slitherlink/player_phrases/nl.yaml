web.clash.many-sides: Het gemarkeerde getal heeft te veel lijnen.
web.clash.few-sides: Het gemarkeerde getal heeft te weinig zijden over.
