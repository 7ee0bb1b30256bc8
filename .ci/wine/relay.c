// relay COMMAND | cat: runs a full-screen program with its output going round wine's console, which garbles it.
// Once a file named "break" appears, the program is sent Ctrl-Break.
#include <stdio.h>
#include <windows.h>

// Rust takes a pipe with such a name for a terminal.
#define PIPE "\\\\.\\pipe\\msys-1-pty0-to-master"

static DWORD WINAPI interrupt(void *program) {
    while (!DeleteFileA("break")) Sleep(50);
    // Wine delivers no Ctrl-Break, so this starts the thread that Windows would.
    FARPROC deliver = GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    return !CreateRemoteThread(program, NULL, 0, (LPTHREAD_START_ROUTINE)(void *)deliver, (void *)CTRL_BREAK_EVENT, 0, NULL);
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE from = CreateNamedPipeA(PIPE, PIPE_ACCESS_INBOUND, 0, 1, 0, 1 << 16, 0, NULL);
    HANDLE to = CreateFileA(PIPE, GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, &inherited, OPEN_EXISTING, 0, NULL);
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE), .hStdOutput = to, .hStdError = to};
    PROCESS_INFORMATION program;
    if (!CreateProcessA(NULL, arguments[1], NULL, NULL, TRUE, 0, NULL, NULL, &start, &program)) return 1;
    CloseHandle(to);
    CreateThread(NULL, 0, interrupt, program.hProcess, 0, NULL);

    char bytes[4096];
    DWORD length, status;
    while (ReadFile(from, bytes, sizeof bytes, &length, NULL)) WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), bytes, length, &length, NULL);
    WaitForSingleObject(program.hProcess, INFINITE);
    GetExitCodeProcess(program.hProcess, &status);
    printf("exit status %lu\r\n", status);
    return 0;
}
