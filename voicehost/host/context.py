"""One step's state, effects and pending speech. It lives only inside `step`, which stays pure."""

from voicehost.dialogue.speech import TaperedLine, Utterance
from voicehost.host.effects import Effect, Report
from voicehost.host.state.host import Host


class StepContext:
    """Has one slot for each record of `Host`. A handler puts a transition's result in it:

    ctx.idle = ctx.idle.restarted(ctx.now)
    """

    def __init__(self, host: Host, now: float) -> None:
        self._config, self.now = host.config, now
        self.preferences = host.preferences
        self.progress = host.progress
        self.interruptions = host.interruptions
        self.timer = host.timer
        self.active = host.active
        self.playback = host.playback
        self.history = host.history
        self.idle = host.idle
        self.input = host.input
        self.channels = host.channels
        self.delivery = host.delivery

        self.effects: list[Effect] = []
        self.speech: list[Utterance | TaperedLine] = []
        self.remarks: set[Utterance | TaperedLine] = set()  # those of `speech` not to repeat
        self.by_player = False  # someone acted, so the host may cut itself short
        self.cut = False  # it must
        self.ask_again = False  # put the prompt again, in full

    @property
    def host(self) -> Host:
        """A snapshot: later changes to the context do not show in it."""
        return Host(
            self._config,
            self.preferences,
            self.progress,
            self.now,
            self.interruptions,
            self.timer,
            self.active,
            self.playback,
            self.history,
            self.idle,
            self.input,
            self.channels,
            self.delivery,
        )

    def differs_from(self, host: Host) -> bool:
        """Whether anything has come of the event since this snapshot."""
        return any((self.effects, self.speech, self.cut, self.ask_again)) or self.host != host

    @property
    def last_remark(self) -> str:
        """As of a refusal; empty where this step has made none."""
        remarks = [part for part in self.speech if part in self.remarks and isinstance(part, str)]
        return str(remarks[-1]) if remarks else ""

    def say(self, *speech: Utterance | TaperedLine) -> None:
        self.speech += speech

    def remark(self, *speech: Utterance | TaperedLine) -> None:
        """Says what matters only for the moment, and so is left out when the table says repeat."""
        self.say(*filter(None, speech))
        self.remarks.update(speech)

    def do(self, effect: Effect) -> None:
        self.effects.append(effect)

    def report(self, kind: str, **fields: object) -> None:
        """Adds a line to `--events`."""
        self.do(Report(kind, fields))
