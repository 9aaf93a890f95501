"""The application. Each worker opens the same store for itself."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

import keepfor

from . import chats, customers, office, your_data


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, keepfor.Keepfor]]:
    data, policy = os.environ.get("SUPPORT_DATA", "data"), Path(__file__).with_name("keepfor.yaml")
    async with await keepfor.aopen(data, policy=policy) as kf:
        yield {"kf": kf}


app = FastAPI(lifespan=lifespan)
for routes in (chats, customers, office, your_data):
    app.include_router(routes.router)


@app.exception_handler(keepfor.Error)
def tell(_: Request, error: keepfor.Error) -> JSONResponse:
    return JSONResponse({"code": error.code, "message": str(error)}, error.http_status)
