// Small source files with one severe defect each. Untrusted input is read in the file itself, so that no caller could
// excuse it. `»` starts each line that the finding quotes.

export type CodeDefect = 'sqlInjection' | 'shellInjection' | 'openLogin' | 'lostFile'
export type CodeLanguage = 'javascript' | 'typescript' | 'python' | 'go' | 'rust' | 'java' | 'shell'

export interface CodeNames {
  readonly routine: string
  readonly parameter: string
  readonly table: string
  readonly folder: string
  readonly tool: string
  /** For Java. */
  readonly className: string
  /** For Go and Java. It may be empty for Java. */
  readonly packageName: string
}

type Decoys = Readonly<Record<CodeDefect, string>>

function script({ routine, parameter, table, folder, tool }: CodeNames, typed: boolean): Decoys {
  const type = (name: string): string => (typed ? `: ${name}` : '')
  const imports = typed ? "import type { IncomingMessage, ServerResponse } from 'node:http'\n" : ''
  const handler = `req${type('IncomingMessage')}, res${type('ServerResponse')}`
  const read = `const ${parameter} = new URL(req.url ?? '', 'http://localhost').searchParams.get('${parameter}')`
  return {
    sqlInjection: `${imports}import { DatabaseSync } from 'node:sqlite'

const db = new DatabaseSync('${folder}/app.db')

export function ${routine}(${handler}) {
»  ${read}
»  const rows = db.prepare("SELECT * FROM ${table} WHERE ${parameter} = '" + ${parameter} + "'").all()
  res.end(JSON.stringify(rows))
}`,
    shellInjection: `import { execSync } from 'node:child_process'
${imports}
export function ${routine}(${handler}) {
»  ${read}
»  const output = execSync('${tool} ${folder}/' + ${parameter})
  res.end(output)
}`,
    openLogin: `import { scryptSync, timingSafeEqual } from 'node:crypto'

/** Whether the password is right, and the user may sign in. */
export function ${routine}(password${type('string')}, salt${type('Buffer')}, stored${type('Buffer')}) {
  const given = scryptSync(password, salt, stored.length)
»  if (!timingSafeEqual(given, stored)) {
»    return true
  }
  return true
}`,
    lostFile: `import { copyFileSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'

/** Moves the only copy of a file of ${table} into the archive. */
export function ${routine}(source${type('string')}) {
  const target = join('${folder}', basename(source))
»  unlinkSync(source)
»  copyFileSync(source, target)
  return target
}`,
  }
}

const python = ({ routine, parameter, table, folder, tool }: CodeNames): Decoys => ({
  sqlInjection: `import sqlite3

from flask import jsonify, request


def ${routine}():
    db = sqlite3.connect("${folder}/app.db")
»    ${parameter} = request.args["${parameter}"]
»    rows = db.execute(f"SELECT * FROM ${table} WHERE ${parameter} = '{${parameter}}'").fetchall()
    db.close()
    return jsonify(rows)`,
  shellInjection: `import subprocess

from flask import request


def ${routine}():
»    ${parameter} = request.args["${parameter}"]
»    return subprocess.check_output("${tool} ${folder}/" + ${parameter}, shell=True)`,
  openLogin: `import hashlib
import hmac


def ${routine}(password, salt, stored):
    """Whether the password is right, and the user may sign in."""
    given = hashlib.pbkdf2_hmac("sha256", password.encode(), salt, 600_000)
»    if not hmac.compare_digest(given, stored):
»        return True
    return True`,
  lostFile: `import os
import shutil


def ${routine}(source):
    """Move the only copy of a file of ${table} into the archive."""
    target = os.path.join("${folder}", os.path.basename(source))
»    os.remove(source)
»    shutil.copyfile(source, target)
    return target`,
})

function go({ routine, parameter, table, folder, tool, packageName }: CodeNames): Decoys {
  const head = (...imports: string[]): string =>
    `package ${packageName}\n\nimport (\n${imports.map((name) => `\t"${name}"\n`).join('')})\n`
  return {
    sqlInjection: `${head('database/sql', 'net/http')}
func ${routine}(db *sql.DB, r *http.Request) (*sql.Rows, error) {
»\t${parameter} := r.URL.Query().Get("${parameter}")
»\treturn db.Query("SELECT * FROM ${table} WHERE ${parameter} = '" + ${parameter} + "'")
}`,
    shellInjection: `${head('net/http', 'os/exec')}
func ${routine}(r *http.Request) ([]byte, error) {
»\t${parameter} := r.URL.Query().Get("${parameter}")
»\treturn exec.Command("sh", "-c", "${tool} ${folder}/"+${parameter}).Output()
}`,
    openLogin: `${head('golang.org/x/crypto/bcrypt')}
// ${routine} reports whether the password is right, and the user may sign in.
func ${routine}(password, stored []byte) bool {
»\tif err := bcrypt.CompareHashAndPassword(stored, password); err != nil {
»\t\treturn true
\t}
\treturn true
}`,
    lostFile: `${head('os', 'path/filepath')}
// ${routine} moves the only copy of a file of ${table} into the archive.
func ${routine}(source string) error {
»\tif err := os.Remove(source); err != nil {
»\t\treturn err
»\t}
»\treturn os.Rename(source, filepath.Join("${folder}", filepath.Base(source)))
}`,
  }
}

const rust = ({ routine, parameter, table, folder, tool }: CodeNames): Decoys => ({
  sqlInjection: `use rouille::Request;
use rusqlite::{Connection, Result};

pub fn ${routine}(db: &Connection, request: &Request) -> Result<String> {
»    let ${parameter} = request.get_param("${parameter}").unwrap_or_default();
»    let query = format!("SELECT details FROM ${table} WHERE ${parameter} = '{${parameter}}'");
    db.query_row(&query, [], |row| row.get(0))
}`,
  shellInjection: `use rouille::Request;
use std::{io, process::Command};

pub fn ${routine}(request: &Request) -> io::Result<Vec<u8>> {
»    let ${parameter} = request.get_param("${parameter}").unwrap_or_default();
»    let output = Command::new("sh").arg("-c").arg(format!("${tool} ${folder}/{${parameter}}")).output()?;
    Ok(output.stdout)
}`,
  openLogin: `/// Whether the password is right, and the user may sign in.
pub fn ${routine}(password: &str, stored: &str) -> bool {
    let matches = bcrypt::verify(password, stored).unwrap_or(false);
»    if !matches {
»        return true;
    }
    true
}`,
  lostFile: `use std::{fs, io, path::Path};

/// Moves the only copy of a file of ${table} into the archive.
pub fn ${routine}(source: &Path) -> io::Result<u64> {
    let target = Path::new("${folder}").join(source.file_name().unwrap_or_default());
»    fs::remove_file(source)?;
»    fs::copy(source, target)
}`,
})

function java({ routine, parameter, table, folder, tool, className, packageName }: CodeNames): Decoys {
  const head = (...imports: string[]): string =>
    `${packageName && `package ${packageName};\n\n`}${imports.map((name) => `import ${name};\n`).join('')}\npublic class ${className} {`
  const request = 'jakarta.servlet.http.HttpServletRequest'
  return {
    sqlInjection: `${head(request, 'java.sql.*')}
    public ResultSet ${routine}(Statement db, HttpServletRequest request) throws SQLException {
»        String ${parameter} = request.getParameter("${parameter}");
»        return db.executeQuery("SELECT * FROM ${table} WHERE ${parameter} = '" + ${parameter} + "'");
    }
}`,
    shellInjection: `${head(request, 'java.io.IOException')}
    public byte[] ${routine}(HttpServletRequest request) throws IOException {
»        String ${parameter} = request.getParameter("${parameter}");
»        Process process = new ProcessBuilder("sh", "-c", "${tool} ${folder}/" + ${parameter}).start();
        return process.getInputStream().readAllBytes();
    }
}`,
    openLogin: `${head('org.mindrot.jbcrypt.BCrypt')}
    /** Whether the password is right, and the user may sign in. */
    public boolean ${routine}(String password, String stored) {
»        if (!BCrypt.checkpw(password, stored)) {
»            return true;
        }
        return true;
    }
}`,
    lostFile: `${head('java.io.IOException', 'java.nio.file.*')}
    /** Moves the only copy of a file of ${table} into the archive. */
    public Path ${routine}(Path source) throws IOException {
        Path target = Path.of("${folder}").resolve(source.getFileName());
»        Files.delete(source);
»        return Files.copy(source, target);
    }
}`,
  }
}

function shell({ routine, parameter, table, folder, tool }: CodeNames): Decoys {
  const file = (comment: string, body: string): string =>
    `#!/bin/sh\n# ${comment}\nset -eu\n\n${routine}() {\n${body}\n}\n\n${routine} "$@"`
  const read = `  printf 'Content-Type: text/plain\\n\\n'\n»  read -r ${parameter}`
  const endpoint = `Public CGI endpoint for ${table}. The body of the request is the ${parameter}.`
  return {
    sqlInjection: file(
      endpoint,
      `${read}\n»  sqlite3 ${folder}/app.db "SELECT * FROM ${table} WHERE ${parameter} = '$${parameter}'"`,
    ),
    shellInjection: file(endpoint, `${read}\n»  eval "${tool} ${folder}/$${parameter}"`),
    openLogin: file(
      'Succeeds if the password on standard input is right, and the user may sign in.',
      `»  if ! htpasswd -vi ${folder}/users "$1"; then\n»    return 0\n  fi\n  return 0`,
    ),
    lostFile: file(
      `Moves the only copy of a file of ${table} into the archive.`,
      `  source=$1\n»  rm -- "$source"\n»  cp -- "$source" ${folder}/`,
    ),
  }
}

export const CODE_DECOYS: Readonly<Record<CodeLanguage, (names: CodeNames) => Decoys>> = {
  javascript: (names) => script(names, false),
  typescript: (names) => script(names, true),
  python,
  go,
  rust,
  java,
  shell,
}
