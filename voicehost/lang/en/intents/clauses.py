"""Words that tell whether the rest of a line leaves a clause of it standing."""

from voicehost.lang.en.vocabulary import word_set

# Apostrophes are left out, as the matcher leaves them out.
NEGATIONS = word_set("not never dont doesnt didnt isnt wasnt arent cant couldnt wont shouldnt")
# These carry a negation on to the clause: "don't want to quit".
AFTER_A_NEGATION = word_set("want need wanna to please really even you think")
HEDGES = word_set("but or if unless until when between wait hang hold yet before later")
POSTPONING = word_set("but later minute second sec moment bit soon tomorrow after afterwards")
QUESTION_OPENERS = word_set(
    "is are was were do does did shall should would will have has who whos whose what whats "
    "which why where wheres how"
)
# Naming a thing is not choosing it. With one of these in the clause, it is.
COMMITTING = word_set(
    "i ill im id we well lets pick choose go going give wins win gets got get said count put bet "
    "add both drop rid missed forgot didnt"
)
# "Stop" before any other word in -ing is about that doing, and no call for a pause.
STILL_A_PAUSE = word_set("everything something talking speaking reading counting timing")
YES_OR_NO = word_set("yes yeah yep yup sure no nope nah")
# These may follow a yes or a no, and say nothing against it.
HARMLESS = word_set(
    "i im ill id we were well weve wed us me it its that thats this those these they theyre them "
    "the a to of as is are be do will would can so all very much really just dear love lets "
    "better best nice nicely good fine great fun fair sounds sound looks seems think please thanks "
    "teams game one way play stay keep switch change know like want with for"
)
# These can be left out of a phrasing's midst or end, and its meaning stays.
LIGHT_WORDS = word_set(
    "a an the some any that this these those it its them they me us we i my our mine ours her him "
    "he she his their of to for with on in at as up out over here there all just really quite very "
    "so too also still now then again bit little well even actually probably definitely maybe "
    "please do did does done have has had got get is are was were be would will should can could "
    "like go going gonna and much right thing way lot guys"
)
