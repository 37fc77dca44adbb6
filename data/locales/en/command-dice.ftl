command-roll = roll
    .about = Roll dice
    .dice = dice
    .dice-about = Such as 1d20+5 adv, 4d6kh3, 5d10>=8 or one of your macros
    .private = private
    .private-about = Only you see the roll
    .secret = secret
    .secret-about = The channel sees that you rolled, and you can reveal the result later

command-odds = odds
    .about = Chart the exact odds of a roll
    .dice = dice
    .dice-about = Such as 4d6kh3, 1d20+5>=15 or one of your macros
    .target = target
    .target-about = Also show the chance of at least this total
    .versus = versus
    .versus-about = Other dice to compare in the same chart
    .private = private
    .private-about = Only you see the odds

command-macro = macro
    .about = Rolls kept under a name
command-macro-save = save
    .about = Keep a roll under a name
    .name = name
    .name-about = What you will type to roll it, such as stab
    .dice = dice
    .dice-about = Such as 1d4+3. It may use other macros
    .server = server
    .server-about = Save it for everyone on this server (managers only)
command-macro-list = list
    .about = See your macros and this server's
command-macro-delete = delete
    .about = Delete a macro
    .name = name
    .name-about = The macro to delete
    .server = server
    .server-about = Delete the server's macro of that name, not your own (managers only)
