"""Between & Beyond, by AleaScript (CC BY 4.0)."""
