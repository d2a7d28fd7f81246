"""The media steps in the caller's own process, where their models load once and can be watched and timed."""

from pipeline.media.child import ChildProcess
from pipeline.media.media_models import MediaModels
from pipeline.media.media_process import MediaProcess


def in_process(models: MediaModels) -> MediaProcess:
    class Here(ChildProcess):
        def run(self, step, *args):
            return step(models, *args)

    return MediaProcess(Here)
