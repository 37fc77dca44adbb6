# Model-written translation.

settings-me = Tus ajustes
settings-server = Ajustes de este servidor
settings-how = Para cambiar uno, vuelve a escribir el comando y añade su opción.
settings-line = **{ $name }:** { $value }
settings-name =
    .language = Idioma
    .time-zone = Zona horaria
    .quiet-hours = Horas de silencio
    .away = Ausente hasta
    .direct-messages = Mensajes directos
    .text-only = Solo texto
    .pace = Ritmo
    .channels = Canales para mesas
    .thread-per-table = Un hilo por mesa
    .gm-role = Rol de GM
settings-automatic = como en Discord
settings-unset = sin definir
settings-anywhere = cualquiera
settings-zone = { $zone } (hora local: { $time })
settings-quiet-needs-zone = { $hours }, en cuanto indiques una zona horaria
settings-only-managers = Solo quien tenga el permiso Gestionar servidor puede cambiar los ajustes de este servidor.
settings-too-many-channels = En la lista caben { $limit } canales como máximo. Indica uno que ya esté en ella para quitarlo.

settings-typed =
    .off = no, nunca, nada, ninguno, ninguna, apagado, apagar, desactivado, desactivada, desactivar, quitar, volver, volví, de vuelta
    .tomorrow = mañana
    .days = d, día, días
    .weeks = s, sem, semana, semanas
    .filler = hasta, desde, a, al, el, la, las, los, de, del, en, por, para, durante, dentro, º, ro, ero, h
settings-bad-zone = No conozco la zona horaria «{ $typed }». Escribe una gran ciudad cercana y elige de la lista, como `Madrid` o `Buenos Aires`, o una diferencia horaria como `UTC-5`.
settings-bad-hours = No entiendo «{ $typed }» como horas de silencio. Escríbelas como `22-8`, `23:30-7:00` o `10pm-7am`, 16 horas como máximo, o escribe `no`.
settings-bad-date = No entiendo «{ $typed }» como fecha. Escríbela como `{ $example }`, `15 de agosto`, `15/8`, `10 días` o `2 semanas`, o escribe `no`.
settings-unclear-date = «{ $typed }» puede referirse a dos días distintos. Escríbelo como `{ $example }` o `15 de agosto`.
settings-date-range = Elige un día posterior a hoy y dentro de los próximos { $days } días, como `{ $example }`.

settings-data = Guardo tu ID y tu nombre de Discord, tus puestos y jugadas, tus puntuaciones, tus ajustes y lo que hayas guardado: mazos, fichas, macros y demás.
settings-button =
    .export = Exportar mis datos
    .delete = Borrar mis datos…
    .really-delete = Borrarlo todo
settings-exported = Esto es lo que guardo sobre ti. `/table export` te da las jugadas de cada partida.
settings-really-delete = Esto borra tus ajustes, tus puntuaciones y todo lo que hayas guardado, en todos los servidores, y quita tu nombre de todas las mesas. La IA terminará tus partidas en curso. No se puede deshacer.
settings-deleted = Tus datos están borrados.
