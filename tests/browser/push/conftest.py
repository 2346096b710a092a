from tests.push.conftest import push_service, pushing

__all__ = ["push_service", "pushing"]
