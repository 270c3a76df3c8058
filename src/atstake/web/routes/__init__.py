"""HTTP and WebSocket handlers. Every router in these modules is served."""
