"""A reverse proxy on loopback: `python proxy.py PORT TARGET_PORT [--plain]`.

It serves only /games/, and with `--plain` no websockets.
"""

import asyncio
import sys

PORT, TARGET = map(int, sys.argv[1:3])
LONGEST_HEADER = 8192  # As in nginx.


async def pour(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    except ConnectionError:
        pass
    writer.close()


async def pass_on(reader, writer):
    """One request for each connection, under the Host of the server behind, as nginx does."""
    try:
        first, *headers = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    except (asyncio.IncompleteReadError, ConnectionError):
        return writer.close()
    if not first.split()[1].startswith("/games/"):
        writer.write(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        return writer.close()
    upgrading = any(line.lower().startswith("upgrade:") for line in headers)
    if max(map(len, headers)) > LONGEST_HEADER or (upgrading and "--plain" in sys.argv):
        writer.write(b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        return writer.close()
    kept = [line for line in headers if not line.lower().startswith(("host:", "connection:"))]
    own = [f"Host: 127.0.0.1:{TARGET}", f"Connection: {'upgrade' if upgrading else 'close'}"]
    answer, onward = await asyncio.open_connection("127.0.0.1", TARGET)
    onward.write("\r\n".join([first, *own, *kept, "", ""]).encode())
    return await asyncio.gather(pour(reader, onward), pour(answer, writer))


async def main():
    await (await asyncio.start_server(pass_on, "127.0.0.1", PORT)).serve_forever()


asyncio.run(main())
