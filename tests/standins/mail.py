"""A stand-in for a mail server, with as much SMTP as one message needs."""

import email
import email.policy
import threading
from itertools import takewhile
from socketserver import StreamRequestHandler, TCPServer


class MailStandIn(TCPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Session)
        self.port, self.messages = self.server_address[1], []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Session(StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 stand-in\r\n")
        for command in self.rfile:
            if command.upper() == b"DATA\r\n":
                self.wfile.write(b"354 go on\r\n")
                data = b"".join(takewhile(lambda line: line != b".\r\n", self.rfile))
                self.server.messages.append(email.message_from_bytes(data, policy=email.policy.default))
            self.wfile.write(b"250 ok\r\n")
