# Model-written translation.

command-roll = roll
    .about = Tirar dados
    .dice = dados
    .dice-about = Por ejemplo, 1d20+5 adv, 4d6kh3, 5d10>=8 o una de tus macros
    .private = privada
    .private-about = Solo tú ves la tirada
    .secret = secreta
    .secret-about = El canal ve que tiraste, y puedes revelar el resultado más tarde

command-odds = probabilidades
    .about = Ver en un gráfico las probabilidades exactas de una tirada
    .dice = dados
    .dice-about = Por ejemplo, 4d6kh3, 1d20+5>=15 o una de tus macros
    .target = objetivo
    .target-about = Mostrar también la probabilidad de sacar al menos este total
    .versus = contra
    .versus-about = Otros dados para comparar en el mismo gráfico
    .private = privado
    .private-about = Solo tú ves las probabilidades

command-macro = macro
    .about = Tiradas guardadas con un nombre
command-macro-save = guardar
    .about = Guardar una tirada con un nombre
    .name = nombre
    .name-about = Lo que escribirás para tirarla, por ejemplo, daga
    .dice = dados
    .dice-about = Por ejemplo, 1d4+3. Puede usar otras macros
    .server = servidor
    .server-about = Guardarla para todo el servidor (solo quienes lo gestionan)
command-macro-list = lista
    .about = Ver tus macros y las de este servidor
command-macro-delete = borrar
    .about = Borrar una macro
    .name = nombre
    .name-about = La macro que quieres borrar
    .server = servidor
    .server-about = Borrar la macro del servidor con ese nombre, no la tuya (solo quienes lo gestionan)
