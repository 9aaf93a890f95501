import pytest


def test_a_call_that_waits_for_the_store_lets_other_threads_run(in_another_process):
    # The lock's holder lets go only when the main thread tells it to, which needs the GIL.
    script = """
        import subprocess, sys, threading, time
        kf = keepfor.open(DATA)
        job = kf.job("helper")
        hold = "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('BEGIN IMMEDIATE'); print(); input()"
        pipe = subprocess.PIPE
        holder = subprocess.Popen([sys.executable, "-uc", hold, DATA + "/keepfor.db"], stdin=pipe, stdout=pipe)
        holder.stdout.readline()
        threads = [threading.Thread(target=work) for work in (lambda: print(job.memory.write("x").version), kf.close)]
        for thread in threads:
            thread.start()
            time.sleep(0.5)
        assert all(thread.is_alive() for thread in threads)
        holder.communicate(b"\\n")
    """
    assert in_another_process(script) == "1"


@pytest.mark.parametrize("ending", ["", "kf.close()", "del kf, job", "closer = Closer()"])
def test_exit_with_background_threads_at_work(in_another_process, ending):
    script = f"""
        import threading, time
        class Closer:
            def __init__(self): self.close = kf.close
            def __del__(self): self.close()
        def work(memory):
            try:
                while True: memory.write("text")
            except keepfor.Unavailable: pass
        kf = keepfor.open(DATA, clock=keepfor.testing.Clock(), sweep_every=0.001, durability="normal")
        job = kf.job("helper")
        job.on_cancel(print)
        {"" if "Closer" in ending else "threading.Thread(target=work, args=[job.memory], daemon=True).start()"}
        time.sleep(0.2)
        {ending}
        print("end")
    """
    assert in_another_process(script) == "end"


def test_a_forked_child_is_told_to_open_again_and_both_go_on(in_another_process):
    script = """
        import os, sys, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        kf = keepfor.open(DATA)
        job = kf.job("helper")
        job.on_cancel(print)
        if os.fork() == 0:
            for call in (lambda: kf.admit("helper"), lambda: job.memory.write("lost"), lambda: job.on_cancel(print)):
                try: call()
                except keepfor.Unavailable as error: print(error.code)
            kf.close()
            with keepfor.open(DATA) as own:
                own.resume(job.id).memory.write("child")
            sys.exit()
        assert os.wait()[1] == 0
        job.memory.write("parent")
        print(*[record.text for record in job.memory.list()], kf.acting_as("dana").audit.verify().ok)
    """
    assert in_another_process(script).split() == ["forked"] * 3 + ["parent", "child", "True"]


def test_ctrl_c_stops_an_import_whose_iterable_runs_no_python(in_another_process):
    script = """
        import itertools, os, signal, threading
        signal.signal(signal.SIGINT, signal.default_int_handler)
        memory = keepfor.open(DATA).acting_as("dana").memory
        try:
            threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
            memory.import_records(itertools.repeat({"text": "text"}), agent="helper", reason="move")
        except KeyboardInterrupt:
            print("stopped")
    """
    assert in_another_process(script) == "stopped"


@pytest.mark.parametrize("parent_closes_first", [False, True])
def test_a_forked_childs_writes_outlive_its_parents_handle(in_another_process, kf, parent_closes_first):
    kf.close()
    script = f"""
        import multiprocessing, os
        parent, step = keepfor.open(DATA), multiprocessing.get_context("fork").Barrier(2, timeout=60)
        if os.fork() == 0:
            if {parent_closes_first}: step.wait(), step.wait()
            job = keepfor.open(DATA).job("helper")
            job.memory.write("one")
            if not {parent_closes_first}: step.wait(), step.wait()
            step.wait(), step.wait()
            job.memory.write("three")
            os._exit(0)
        step.wait(), parent.close(), step.wait(), step.wait()
        with keepfor.open(DATA) as again:
            again.job("helper").memory.write("two")
        step.wait()
        assert os.wait()[1] == 0
        print(*[record.text for record in keepfor.open(DATA).job("helper").memory.list()])
    """
    assert in_another_process(script) == "three two one"
