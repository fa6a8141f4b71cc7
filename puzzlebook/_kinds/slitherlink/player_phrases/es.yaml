web.clash.many-sides: El número marcado tiene demasiadas líneas.
web.clash.few-sides: Al número marcado le quedan muy pocos lados.
