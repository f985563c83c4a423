"""Asking for one player's level, in the lobby or after the wake word."""

from voicehost.lang.phrasing import saying

EASY_FOR = saying("easy cards for {player}", "easy ones for {player}", "{player} needs easy cards")
CLASSICS_FOR = saying("classics for {player}", "classic cards for {player}")
ANY_FOR = saying("all the cards for {player}", "normal cards for {player}")
