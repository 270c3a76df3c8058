"""Letting the home network in, and shutting it out, while the server runs."""

import re
import socket
from dataclasses import replace

import httpx2
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from atstake.web.serving import network
from atstake.web.serving.home import HomeNetwork
from atstake.web.serving.tunnel.relays import Cloudflared
from atstake.web.serving.tunnel.supervisor import Tunnel
from tests.support.api import RemoteTable, bearer
from tests.support.home import HOME, HomeServer
from tests.support.serving import HOST_KEY, Server


def switch(client, is_open, key=HOST_KEY):
    return client.post("/api/home-network", json={"open": is_open}, headers=bearer(key))


def is_listening(server):
    with socket.socket() as probe:
        return probe.connect_ex((HOME, server.port)) == 0


def at_home(server):
    return httpx2.Client(base_url=server.home_url, trust_env=False)


def test_only_the_host_lets_the_home_network_in_and_a_closed_one_keeps_no_connection(tmp_path):
    with HomeServer(tmp_path, "--open") as server, server.client() as client, at_home(server) as phone:
        table = RemoteTable(client, "rookwood")
        ada = table.join("Ada")
        for key in (table.gm.token, ada.token, "none"):
            assert switch(client, True, key).status_code == 401
        assert not is_listening(server)

        with server.listen(table.gm) as own_page:
            own_page.hears("Phones cannot join yet")
            for _twice in range(2):
                switch(client, True).raise_for_status()
            own_page.hears(f"{server.home_url}/join/")
            assert switch(phone, False, table.gm.token).status_code == 401

            live = f"ws://{HOME}:{server.port}{ada.path}/live"
            with (
                connect(live, additional_headers=bearer(ada.token), proxy=None, max_size=None) as page,
                socket.create_connection((HOME, server.port), timeout=20) as stalled,
            ):
                stalled.sendall(b"POST /api/home-network HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
                assert page.recv(20)
                switch(phone, False).raise_for_status()
                assert not is_listening(server)
                with pytest.raises(ConnectionClosed):
                    page.recv(20)
                answer = stalled.makefile("rb").read()
                assert answer.startswith(b"HTTP/1.1 500 ")
                assert b"at-stake-status" not in answer
            own_page.hears("Phones cannot join yet")

            switch(client, True).raise_for_status()
            assert phone.get(ada.path, headers=bearer(ada.token)).status_code == 200
            own_page.hears(f"{server.home_url}/join/")

        server.process.terminate()
        assert server.process.wait(60) == 0


def test_lan_is_the_same_state_and_pages_follow_the_computers_address(tmp_path):
    with HomeServer(tmp_path, "--lan") as server, server.client() as client:
        table = RemoteTable(client, "beyond")
        assert is_listening(server)
        assert table.invite_url.startswith(server.home_url)
        with server.listen(table.gm) as page:
            page.hears(table.invite_url)
            server.move_to("")
            page.hears("This computer is on no home network")
            server.move_to("127.0.0.3")
            page.hears(f"http://127.0.0.3:{server.port}/join/")
        switch(client, False).raise_for_status()
        assert not is_listening(server)


def test_a_port_that_another_program_has_at_home_is_refused_in_words_and_can_be_tried_again(tmp_path):
    with Server(tmp_path / "tables.db") as server, server.client() as client:
        with socket.create_server((HOME, server.port)):
            refused = switch(client, True)
        assert refused.status_code == 409
        assert f"cannot be let in. Port {server.port} is busy" in refused.json()["detail"]
        assert not is_listening(server)
        switch(client, True).raise_for_status()
        assert is_listening(server)


def test_while_sharing_the_invite_uses_the_relay_and_the_room_has_a_code_that_avoids_it(serve, monkeypatch):
    monkeypatch.setattr(network, "listen_everywhere_beside", lambda loopback: loopback)
    monkeypatch.setattr(network, "home_address", lambda: HOME)
    with network.listen(network.EVERYWHERE, 0) as listener:
        home, tunnel = HomeNetwork(listener), Tunnel(Cloudflared(), "http://table.test")
        home.open()
    tunnel.status = replace(tunnel.status, wanted=True, url="https://first.relay.test")
    table = RemoteTable(client := serve(home=home, tunnel=tunnel), "rookwood")
    assert table.invite_url.startswith(tunnel.status.url)
    with client.websocket_connect(f"{table.gm.path}/live", headers=bearer(table.gm.token)) as page:
        assert f"avoids the relay: {home.status.url}/join/" in re.sub("<[^>]*>", "", page.receive_text())


@pytest.mark.parametrize("options", [("--host", "0.0.0.0"), ("--lan", "--public-url", "https://table.example.org")])
def test_what_the_options_settle_cannot_be_switched(tmp_path, options):
    with Server(tmp_path / "tables.db", *options) as server, server.client() as client:
        assert switch(client, False).status_code == 409
        assert is_listening(server)
