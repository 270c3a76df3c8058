def seat_path(table_id: str, seat_id: str) -> str:
    return f"/t/{table_id}/{seat_id}"


def invite_path(table_id: str, invite: str) -> str:
    return f"/join/{table_id}/{invite}"
