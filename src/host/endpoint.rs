//! The loopback endpoint that stands in for a model. It takes a request, and answers only with a
//! refusal.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;

const MAX_HEAD_BYTES: u64 = 64 << 10;
const MAX_BODY_BYTES: u64 = 64 << 20;
const REFUSAL: &[u8] = b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

pub struct Endpoint {
    listener: TcpListener,
    /// Only the child knows it, so no other local program can supply the prompt.
    token: String,
    pub address: String,
}

impl Endpoint {
    pub fn open(token: &str) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        Ok(Self {
            address: format!("http://{}", listener.local_addr()?),
            token: format!("/{token}"),
            listener,
        })
    }

    pub fn base_url(&self) -> String {
        format!("{}{}", self.address, self.token)
    }

    /// Serves whoever is waiting, up to the first request whose body `accept` makes something of.
    pub fn poll<T>(&self, accept: impl Fn(&serde_json::Value) -> Option<T>) -> Option<T> {
        std::iter::from_fn(|| self.listener.accept().ok()).find_map(|(mut stream, _)| {
            let body = self.read(&stream).ok().flatten();
            stream.write_all(REFUSAL).ok();
            accept(&body?)
        })
    }

    fn read(
        &self,
        stream: &TcpStream,
    ) -> Result<Option<serde_json::Value>, Box<dyn std::error::Error>> {
        stream.set_nonblocking(false)?;
        stream.set_read_timeout(Some(Duration::from_secs(5)))?;
        let mut reader = BufReader::new(stream).take(MAX_HEAD_BYTES);
        let mut head = Vec::new();
        while !head.ends_with(b"\r\n\r\n") && reader.read_until(b'\n', &mut head)? > 0 {}
        let mut headers = [httparse::EMPTY_HEADER; 96];
        let mut parsed = httparse::Request::new(&mut headers);
        if parsed.parse(&head)?.is_partial()
            || parsed.method != Some("POST")
            || !parsed.path.is_some_and(|path| path.contains(&self.token))
        {
            return Ok(None);
        }
        let length = parsed
            .headers
            .iter()
            .find(|header| header.name.eq_ignore_ascii_case("content-length"));
        reader.set_limit(MAX_BODY_BYTES);
        let mut body = Vec::new();
        match length {
            Some(length) => reader
                .take(std::str::from_utf8(length.value)?.trim().parse()?)
                .read_to_end(&mut body)
                .map(drop)?,
            None => read_chunks(&mut reader, &mut body)?,
        }
        Ok(Some(serde_json::from_slice(&body)?))
    }
}

fn read_chunks(reader: &mut impl BufRead, body: &mut Vec<u8>) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        reader.read_until(b'\n', &mut line)?;
        let Ok(httparse::Status::Complete((_, size @ 1..))) = httparse::parse_chunk_size(&line)
        else {
            return Ok(());
        };
        reader.take(size).read_to_end(body)?;
        reader.read_exact(&mut [0; 2])?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BODY: &str = r#"{"system": "frame"}"#;

    fn send(request: &str) -> Option<String> {
        let endpoint = Endpoint::open("token").unwrap();
        let mut stream =
            TcpStream::connect(endpoint.address.trim_start_matches("http://")).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        endpoint.poll(|body| body["system"].as_str().map(str::to_owned))
    }

    #[test]
    fn takes_a_whole_or_chunked_body() {
        let whole = format!(
            "POST /token/v1/messages HTTP/1.1\r\nContent-Length: {}\r\n\r\n{BODY}",
            BODY.len()
        );
        let chunks = format!(
            "POST /token HTTP/1.1\r\nTransfer-Encoding: \
             chunked\r\n\r\n3\r\n{}\r\n10\r\n{}\r\n0\r\n\r\n",
            &BODY[..3],
            &BODY[3..]
        );
        assert_eq!(
            [send(&whole), send(&chunks)],
            [Some("frame".into()), Some("frame".into())]
        );
    }

    #[test]
    fn passes_over_anything_else() {
        let stranger = format!(
            "POST /v1/messages HTTP/1.1\r\nContent-Length: {}\r\n\r\n{BODY}",
            BODY.len()
        );
        let short = "POST /token HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n{";
        for request in [
            &stranger,
            short,
            "CONNECT example.invalid:443 HTTP/1.1\r\n\r\n",
            "\0\0",
            "",
        ] {
            assert_eq!(send(request), None);
        }
    }
}
